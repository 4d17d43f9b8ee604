import { Globe } from "lucide-react";
import type { Intro } from "../../app/intros";

export default { icon: Globe } satisfies Intro;
