import type { ComponentType } from "react";
import type { RouteObject } from "react-router-dom";
import { KIND_LIST } from "./kinds";
import { Crash, NotFound, Root, Waiting } from "./root";

/** A page, loaded when it is first visited. Its module's default export gets `props`. */
function page<Props extends object>(
  path: string | undefined,
  load: () => Promise<{ default: ComponentType<Props> }>,
  props = {} as Props,
): RouteObject {
  return {
    path,
    async lazy() {
      const { default: Page } = await load();
      return { element: <Page key={path} {...props} /> };
    },
  };
}

const generator = () => import("../features/generator/page");

export const publicPages = [
  page("/", () => import("../features/landing/page")),
  page("/login", () => import("../features/auth/login")),
  page("/signup", () => import("../features/auth/signup")),
  page("/verify-email", () => import("../features/auth/verify-email")),
  page("/forgot-password", () => import("../features/auth/forgot-password")),
  page("/about", () => import("../features/info/about")),
  page("/privacy", () => import("../features/info/privacy")),
  page("/terms", () => import("../features/info/terms")),
  page("/contact", () => import("../features/info/contact")),
  page("/api-docs", () => import("../features/api-docs/page")),
];

export const signedInPages = [
  page("/dashboard", () => import("../features/dashboard/page")),
  page("/profile", () => import("../features/account/profile")),
  page("/api-keys", () => import("../features/account/api-keys")),
  page("/billing", () => import("../features/billing/billing")),
  page("/billing/success", () => import("../features/billing/success")),
  page("/upgrade", () => import("../features/billing/upgrade")),
  page("/nameforge", generator, { kind: "name" }),
  page("/lootcrafter", generator, { kind: "item" }),
  page("/questweaver", generator, { kind: "quest" }),
  page("/characterforge", generator, { kind: "character" }),
  page("/voicebox", () => import("../features/voice/page")),
  page("/library", () => import("../features/library/overview")),
  ...KIND_LIST.map((info) => page(`/library/${info.plural}`, () => import("../features/library/page"), { info })),
  page("/projects", () => import("../features/projects/list")),
  page("/projects/:projectId", () => import("../features/projects/detail")),
];

export const routes: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: Crash,
    HydrateFallback: Waiting,
    children: [
      ...publicPages,
      { ...page(undefined, () => import("./shell")), children: signedInPages } as RouteObject,
      { path: "*", Component: NotFound },
    ],
  },
];
