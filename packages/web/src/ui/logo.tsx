import { Link } from "react-router-dom";

export const Logo = ({ to = "/" }: { to?: string }) => (
  <Link to={to} className="heading inline-flex shrink-0 items-center gap-2.5 rounded-md text-lg">
    <img src="/icon.svg" alt="" width={28} height={28} />
    PCG Forge
  </Link>
);
