import { Store } from "lucide-react";
import type { Intro } from "../../app/intros";

export default { icon: Store, under: "item" } satisfies Intro;
