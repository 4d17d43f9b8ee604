import { Castle } from "lucide-react";
import type { Intro } from "../../app/intros";

export default { icon: Castle } satisfies Intro;
