import { Mail } from "lucide-react";
import type { ReactNode } from "react";
import { useServer } from "../../app/session";
import { LinkButton } from "../../ui/button";

export const Topic = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="space-y-3 text-[0.9375rem]/7 text-soft [&_b]:font-semibold [&_b]:text-ink [&_ul]:list-disc [&_ul]:space-y-1.5 [&_ul]:pl-5 [&_ul]:marker:text-ember">
    <h2 className="heading text-2xl">{title}</h2>
    {children}
  </section>
);

export const Questions = ({ about }: { about: string }) => (
  <div className="panel flex flex-wrap items-center justify-between gap-4 p-5">
    <p className="heading text-lg">Questions about {about}?</p>
    <LinkButton to="/contact" variant="primary" icon={Mail}>
      Contact Us
    </LinkButton>
  </div>
);

/** The sentence that says who "we" are. */
export function useWhoWeAre(): string {
  const name = useServer()?.operator.name;
  return name ? `This server is run by ${name} ("we").` : 'Here, "we" means whoever runs this server.';
}
