import { lazy } from "react";

import { OFFICE, OWNER, type Screen } from "../kit";

export const routes: Screen[] = [
  {
    path: "/houses",
    roles: OFFICE,
    component: lazy(() => import("./Houses")),
    nav: { label: "House rules", order: 85, icon: "book", menu: true },
  },
  { path: "/houses/:house", roles: OFFICE, component: lazy(() => import("./HousePage")) },
  { path: "/houses/:house/edit", roles: OWNER, component: lazy(() => import("./EditHouse")) },
];
