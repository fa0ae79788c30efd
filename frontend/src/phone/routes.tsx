import { lazy } from "react";

import { DESK, type Screen } from "../kit";

export const routes: Screen[] = [
  { path: "/phone/claim", roles: "anyone", bare: true, component: lazy(() => import("./Claim")) },
  { path: "/phone/:part?/:table?/:hand?", roles: "anyone", bare: true, component: lazy(() => import("./Phone")) },
  {
    path: "/player-phones",
    roles: DESK,
    component: lazy(() => import("./desk/Policy")),
    nav: { label: "Players' phones", order: 85, icon: "qr", menu: true },
  },
];
