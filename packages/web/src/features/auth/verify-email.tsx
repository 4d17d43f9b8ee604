import { useQuery } from "@tanstack/react-query";
import { MailCheck, MailOpen, MailWarning } from "lucide-react";
import { useSearchParams } from "react-router-dom";
import { api, codeOf } from "../../app/api";
import { LinkButton } from "../../ui/button";
import { ErrorBox, Loading } from "../../ui/states";
import { useHanded } from "./entry";
import { AuthFrame } from "./frame";

const NEW_LINK = "You can request a new email after attempting to log in.";

function GoToLogin() {
  const { email } = useHanded();
  return (
    <LinkButton to="/login" state={{ email }} variant="primary" size="large" className="w-full">
      Go to Login
    </LinkButton>
  );
}

function Verifying({ token }: { token: string }) {
  // A link works once, so nothing may ask again unless the user does.
  const { isSuccess, error, refetch } = useQuery({
    queryKey: ["POST /v1/auth/verify-email", token],
    queryFn: () => api.request("POST /v1/auth/verify-email", { body: { token } }),
    staleTime: "static",
  });
  if (isSuccess) {
    return (
      <AuthFrame icon={MailCheck} title="Email verified" lead="Your account is ready. Sign in to start forging.">
        <GoToLogin />
      </AuthFrame>
    );
  }
  if (!error)
    return (
      <AuthFrame icon={MailOpen} title="Verify your email">
        <Loading label="Checking your link..." rows={0} />
      </AuthFrame>
    );
  return (
    <AuthFrame
      icon={MailWarning}
      title="Your email was not verified"
      lead={`If you have opened this link before, just sign in. ${NEW_LINK}`}
    >
      <ErrorBox error={error} retry={codeOf(error) === "invalid_link" ? undefined : refetch} />
      <GoToLogin />
    </AuthFrame>
  );
}

export default function VerifyEmail() {
  const token = useSearchParams()[0].get("token");
  const { email } = useHanded();
  if (token) return <Verifying token={token} />;
  return (
    <AuthFrame
      icon={MailOpen}
      title="Check your email"
      lead={
        <>
          We sent a verification link to {email ? <b className="text-ink">{email}</b> : "your address"}. Open it within
          24 hours to finish creating your account.
        </>
      }
    >
      <p className="text-dim">If it does not arrive, check your spam folder. {NEW_LINK}</p>
      <GoToLogin />
    </AuthFrame>
  );
}
