export { Clip } from "./clip";
export { megabytes, type SetupOptions, type SetupProgress } from "./kokoro/setup";
export {
  clipKey,
  createVoiceBox,
  type SpeakOptions,
  type VoiceBox,
  type VoiceBoxOptions,
  type VoiceDesign,
  type VoiceStatus,
} from "./voice-box";
export { readVoice } from "./voice-file";
