export { useArenaClaims as useClaims } from "./claims";
export { useArenaNotices as useNotices } from "./notices";
