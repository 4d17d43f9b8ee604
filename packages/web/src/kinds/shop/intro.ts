import { Store } from "lucide-react";
import type { Intro } from "../../app/intros";

export default { icon: Store } satisfies Intro;
