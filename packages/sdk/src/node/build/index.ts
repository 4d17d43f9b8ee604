export { type ProjectContent, type ProjectOptions, readProject } from "./project";
