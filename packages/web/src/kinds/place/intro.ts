import { MapPin } from "lucide-react";
import type { Intro } from "../../app/intros";

export default { icon: MapPin } satisfies Intro;
