import { OWNER, Page, useHasRole } from "../kit";
import { ApiKeys } from "./ApiKeys";
import { Overlays } from "./Overlays";
import { Webhooks } from "./Webhooks";

export default function Systems() {
  const owner = useHasRole(OWNER);
  return (
    <Page title="Other systems">
      <Overlays />
      {owner && <ApiKeys />}
      {owner && <Webhooks />}
    </Page>
  );
}
