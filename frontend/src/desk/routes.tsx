import { lazy } from "react";

import { DESK, type Screen } from "../kit";

export const routes: Screen[] = [
  {
    path: "/desk",
    roles: DESK,
    component: lazy(() => import("./Desks")),
    nav: { label: "Desk", order: 20, icon: "cash" },
  },
  { path: "/drawer/:where?", roles: DESK, component: lazy(() => import("./Drawer")) },
  { path: "/owed", roles: DESK, component: lazy(() => import("./Owed")) },
  { path: "/desk/:tournament", roles: DESK, component: lazy(() => import("./Desk")) },
];
