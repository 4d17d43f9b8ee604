import { Button, LinkButton } from "../../ui/button";
import { Modal } from "../../ui/dialog";
import { usePromise } from "../billing/wording";

export default function SignupOffer({ remaining, onClose }: { remaining: number; onClose(): void }) {
  return (
    <Modal
      title={remaining > 0 ? "Like what you forged?" : "That was today's last demo"}
      description={usePromise()}
      onClose={onClose}
    >
      <p className="text-soft">
        An account opens every field of every generator, and lets you make batches, edit and reroll the results, and
        export them.
      </p>
      <div className="mt-6 flex flex-wrap justify-end gap-2">
        <Button variant="ghost" onClick={onClose}>
          Maybe Later
        </Button>
        <LinkButton to="/signup" variant="primary">
          Create Free Account
        </LinkButton>
      </div>
    </Modal>
  );
}
