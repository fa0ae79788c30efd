import { viewerLink } from "../api";
import { Button, Dialog, LinkButton, Loaded, printSheet, Sheet, TextInput } from "../kit";
import { LinkCode } from "./LinkCode";
import { useAnswer } from "./useAnswer";

/** A link that opens a read-only screen, such as the TV or a player's page, with no sign-in. */
export function ShareLinkDialog({ path, title, onClose }: { path: string; title: string; onClose: () => void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Loaded view={useAnswer(viewerLink, path)}>
        {(link) => (
          <>
            <p>Anyone with this link can watch, with no sign-in. They can change nothing.</p>
            <LinkCode link={link} label="QR code of the link" />
            <TextInput
              label="Link"
              readOnly
              value={link.url}
              onChange={() => {}}
              onFocus={(event) => event.target.select()}
            />
            <div className="row end">
              <Button
                icon="print"
                onClick={() =>
                  printSheet(
                    <Sheet title={title} subtitle="Scan this with your phone's camera.">
                      <img className="qr" src={link.qr} alt="QR code of the link" />
                    </Sheet>,
                  )
                }
              >
                Print
              </Button>
              <LinkButton href={path} target="_blank">
                Open here
              </LinkButton>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
