import { useState } from "react";

import { type Schemas, send, useSession, useView } from "../api";
import { Badge, Button, DataTable, FormDialog, Loaded, Page, Panel, toast } from "../kit";
import { AddStaffDialog, ChangeStaffDialog, mayGive, ROLES, SecretsDialog } from "./staffDialogs";
import { Tablets } from "./Tablets";

type Member = Schemas["StaffRow"];
type Asking = { what: "add" | "links" } | { what: "change" | "secrets"; member: Member };

function wayIn({ active, has_password, has_pin }: Member) {
  if (!active) return <Badge>Left the staff</Badge>;
  if (!has_password && !has_pin) return <Badge tone="warn">Cannot sign in yet</Badge>;
  return has_password && has_pin ? "Password and PIN" : has_pin ? "PIN" : "Password";
}

export default function Staff() {
  const view = useView("staff", {});
  const mine = mayGive(useSession().actor?.role);
  const [asking, ask] = useState<Asking | null>(null);
  const close = () => ask(null);
  const actions = (member: Member) =>
    mine.includes(member.role) && (
      <div className="row end">
        <Button size="small" aria-label={`Change ${member.name}`} onClick={() => ask({ what: "change", member })}>
          Change
        </Button>
        <Button
          size="small"
          aria-label={`Password or PIN for ${member.name}`}
          onClick={() => ask({ what: "secrets", member })}
        >
          Password or PIN
        </Button>
      </div>
    );

  return (
    <Page
      title="Staff and tablets"
      subtitle="Everyone signs in as themselves, so the record names who did what."
      actions={
        <Button variant="primary" icon="plus" onClick={() => ask({ what: "add" })}>
          Add staff
        </Button>
      }
    >
      <Loaded view={view}>
        {({ staff, devices }) => (
          <>
            <Panel title="Staff">
              <DataTable
                label="Staff"
                rows={staff}
                rowKey={(member) => member.staff}
                columns={[
                  {
                    header: "Name",
                    cell: ({ name, login }) => (
                      <>
                        {name}
                        {login !== name.toLowerCase() && <div className="muted small">Signs in as {login}</div>}
                      </>
                    ),
                  },
                  { header: "Role", cell: (member) => ROLES[member.role].label },
                  { header: "Signs in with", cell: wayIn, wideOnly: true },
                  { header: "Actions", cell: actions, numeric: true, hideHeader: true },
                ]}
              />
            </Panel>
            <Tablets devices={devices} />
          </>
        )}
      </Loaded>
      <Panel
        title="TVs and players' phones"
        actions={<Button onClick={() => ask({ what: "links" })}>End all links</Button>}
      >
        <p className="muted">
          They watch by a link, with no sign-in. If a link has gone further than you like, end them all.
        </p>
      </Panel>
      {asking?.what === "add" && <AddStaffDialog roles={mine} onClose={close} />}
      {asking?.what === "change" && (
        <ChangeStaffDialog
          member={view.data?.staff.find(({ staff }) => staff === asking.member.staff) ?? asking.member}
          roles={mine}
          onClose={close}
        />
      )}
      {asking?.what === "secrets" && <SecretsDialog member={asking.member} onClose={close} />}
      {asking?.what === "links" && (
        <FormDialog
          title="End all links?"
          submit="End all links"
          danger
          onSubmit={() => send({ type: "room.renew_viewer_links" }).then(() => toast("The old links no longer work."))}
          onClose={close}
        >
          <p>Every TV and phone stops until it opens a new link. Printed QR codes stop working too.</p>
        </FormDialog>
      )}
    </Page>
  );
}
