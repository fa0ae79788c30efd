import { lazy } from "react";

import { EVERYONE, FLOOR, type Screen } from "../kit";

export const routes: Screen[] = [
  {
    path: "/schedule",
    roles: FLOOR,
    component: lazy(() => import("./Schedule")),
    nav: { label: "Schedule and series", order: 12, icon: "list", menu: true },
  },
  { path: "/schedule/:series", roles: FLOOR, component: lazy(() => import("./Series")) },
  { path: "/whats-on/:series?", roles: EVERYONE, component: lazy(() => import("./WhatsOn")), bare: true },
];
