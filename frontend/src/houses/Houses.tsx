import { useState } from "react";
import { Link } from "wouter";

import { type Schemas, useView } from "../api";
import { Badge, Button, DataTable, Empty, Loaded, OWNER, Page, Panel, useHasRole } from "../kit";
import { CopyDialog, UploadDialog } from "./houseDialogs";

type House = Schemas["HouseListing"];

export default function Houses() {
  const owner = useHasRole(OWNER);
  const [copying, setCopying] = useState<House | null>(null);
  const [uploading, setUploading] = useState(false);
  const columns = [
    {
      header: "House",
      cell: (house: House) => (
        <>
          <Link href={`/houses/${house.key}`}>{house.name}</Link> {house.retired && <Badge>Not offered</Badge>}
        </>
      ),
    },
    { header: "Based on", cell: (house: House) => house.base_name, wideOnly: true },
    {
      header: "Actions",
      hideHeader: true,
      numeric: true,
      cell: (house: House) =>
        owner && (
          <Button size="small" icon="copy" aria-label={`Copy ${house.name}`} onClick={() => setCopying(house)}>
            Copy
          </Button>
        ),
    },
  ];
  const none = (
    <Empty icon="book" title="None of your own yet">
      {owner ? "Copy" : "An owner can copy"} the nearest house below and change what differs. Any of them also works as
      it is.
    </Empty>
  );
  return (
    <Page
      title="House rules"
      subtitle="A game copies its house's rules when it is created. No later change touches it."
      actions={
        owner && (
          <Button icon="upload" onClick={() => setUploading(true)}>
            Upload a file
          </Button>
        )
      }
    >
      <Loaded view={useView("houses", {})}>
        {({ houses }) => (
          <>
            <Panel title="This room's own">
              <DataTable
                label="This room's houses"
                rows={houses.filter((house) => !house.shipped)}
                columns={columns}
                empty={none}
              />
            </Panel>
            <Panel title="Come with Cardspeak">
              <DataTable
                label="Houses that come with Cardspeak"
                rows={houses.filter((house) => house.shipped)}
                columns={columns}
              />
            </Panel>
          </>
        )}
      </Loaded>
      {copying && <CopyDialog house={copying} onClose={() => setCopying(null)} />}
      {uploading && <UploadDialog onClose={() => setUploading(false)} />}
    </Page>
  );
}
