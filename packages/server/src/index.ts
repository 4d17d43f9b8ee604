export { Admin, openAdmin } from "./admin";
export type { ServerOptions } from "./settings";
export { type Server, startServer } from "./start";
