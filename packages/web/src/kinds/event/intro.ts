import { Hourglass } from "lucide-react";
import type { Intro } from "../../app/intros";

export default { icon: Hourglass } satisfies Intro;
