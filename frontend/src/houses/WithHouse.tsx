import type { ComponentType } from "react";
import { useParams } from "wouter";

import { type Schemas, useView } from "../api";
import { Loaded } from "../kit";
import type { Setting } from "./settings";

export interface HouseProps {
  file: Schemas["HouseFile"];
  sections: readonly Setting[];
}

/** Shows a screen once the house in the address, and the outline of its settings, have come. */
export function WithHouse({ screen: Screen }: { screen: ComponentType<HouseProps> }) {
  const { house } = useParams<{ house: string }>();
  const file = useView("house", { house });
  const outline = useView("house-outline", {});
  const data = file.data && outline.data && { file: file.data, sections: outline.data.fields };
  return (
    <Loaded view={{ data, error: file.error ?? outline.error }}>{(props) => <Screen key={house} {...props} />}</Loaded>
  );
}
