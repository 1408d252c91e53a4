// A real SMTP listener on loopback.

import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

export async function startPostOffice() {
  const tray = [];
  const onData = (stream, _, done) => simpleParser(stream).then((mail) => (tray.push(mail), smtp.emit("mail"), done()));
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onData,
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  const next = async () => tray.shift() ?? once(smtp, "mail").then(next);
  return { url: `smtp://127.0.0.1:${smtp.server.address().port}`, next, stop: () => smtp.close() };
}
