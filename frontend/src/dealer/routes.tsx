import { lazy } from "react";

import { DEALING, type Screen, STAFF } from "../kit";

export const routes: Screen[] = [
  {
    path: "/dealer/:table?",
    roles: DEALING,
    component: lazy(() => import("./Tablet")),
    bare: true,
    awake: true,
    stored: true,
  },
  {
    path: "/practice",
    roles: STAFF,
    component: lazy(() => import("./Practice")),
    nav: { label: "Practice table", order: 90, icon: "cards", menu: true },
    bare: true,
  },
];
