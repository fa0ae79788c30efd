import { lazy } from "react";

import type { Screen } from "../kit";

export const routes: Screen[] = [
  { path: "/trust", roles: "anyone", bare: true, component: lazy(() => import("./Trust")) },
];
