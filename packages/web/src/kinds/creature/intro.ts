import { PawPrint } from "lucide-react";
import type { Intro } from "../../app/intros";

export default { icon: PawPrint } satisfies Intro;
