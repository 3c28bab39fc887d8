// Prints the room of each webhook that it is given, or else the error's name.
import { verifyWebhook } from "mansfield/webhooks";

for (const [secret, body, headers] of JSON.parse(process.argv[2])) {
  try {
    console.log(verifyWebhook(secret, Buffer.from(body), headers).data.room);
  } catch (error) {
    console.log(error.name);
  }
}
