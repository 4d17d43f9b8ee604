import { Flag } from "lucide-react";
import type { Intro } from "../../app/intros";

export default { icon: Flag } satisfies Intro;
