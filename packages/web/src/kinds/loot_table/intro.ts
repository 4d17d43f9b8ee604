import { Dices } from "lucide-react";
import type { Intro } from "../../app/intros";

export default { icon: Dices } satisfies Intro;
