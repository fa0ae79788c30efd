import { useSession } from "../api";
import { Form, Page, Panel } from "../kit";
import { useNewSecrets } from "./secrets";

export default function MySecrets() {
  const { fields, save } = useNewSecrets(useSession().actor?.staff ?? "");
  return (
    <Page title="My password and PIN" width="narrow">
      <Panel>
        <Form submit="Save" onSubmit={save}>
          {fields}
        </Form>
      </Panel>
    </Page>
  );
}
