import { lazy } from "react";

import { type Screen, STAFF } from "../kit";

export const routes: Screen[] = [
  {
    path: "/replay/:table/:hand?",
    roles: STAFF,
    component: lazy(() => import("./Replay")),
    banner: lazy(() => import("../floor/FloorCalls")),
  },
];
