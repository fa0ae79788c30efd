import { useState } from "react";

import { refreshSession, send, useSession } from "../api";
import { Backups } from "../audit/Backups";
import { GamingDay } from "../audit/GamingDay";
import { Form, Notice, Page, Panel, toast, useLeaveGuard } from "../kit";
import { RoomFields, type RoomForm } from "./RoomFields";

export default function RoomSettings() {
  const saved = useSession().room;
  const [room, setRoom] = useState<RoomForm>(saved);
  useLeaveGuard(
    room.name.trim() !== saved.name || room.time_zone !== saved.time_zone || room.currency !== saved.currency,
  );

  async function save() {
    await send({ type: "room.configure", name: room.name.trim(), time_zone: room.time_zone, currency: room.currency });
    await refreshSession();
    toast("The room's settings are saved.");
  }

  return (
    <Page title="Room settings" width="narrow">
      <Panel>
        <Form submit="Save" onSubmit={save}>
          <RoomFields room={room} onChange={setRoom} />
          {room.currency !== saved.currency && (
            <Notice tone="warn">
              Nothing is converted. Amounts already recorded will be shown in {room.currency} too.
            </Notice>
          )}
        </Form>
      </Panel>
      <GamingDay />
      <Backups />
    </Page>
  );
}
