import { lazy } from "react";

import { FLOOR, OFFICE, type Screen } from "../kit";

export const routes: Screen[] = [
  { path: "/history", roles: FLOOR, component: lazy(() => import("./ImportHistory")) },
  { path: "/history/:tournament", roles: OFFICE, component: lazy(() => import("./ImportedTournament")) },
];
