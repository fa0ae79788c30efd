import { lazy } from "react";

import { EVERYONE, type Screen } from "../kit";

export const routes: Screen[] = [
  { path: "/play/:tournament?", roles: EVERYONE, component: lazy(() => import("./PlayerPhone")), bare: true },
];
