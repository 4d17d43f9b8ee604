export { Admin, backUpStudio, openAdmin, restoreStudio } from "./admin";
export type { BackupSummary } from "./backup/file";
export type { ServerOptions } from "./settings";
export { type Server, startServer, startWorker } from "./start";
