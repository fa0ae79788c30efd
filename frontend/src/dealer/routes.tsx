import { lazy } from "react";

import { DEALING, type Screen } from "../kit";

export const routes: Screen[] = [
  { path: "/dealer/:table?", roles: DEALING, component: lazy(() => import("./Tablet")), bare: true },
];
