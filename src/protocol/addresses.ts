// What a server tells its pages about where guests can open it.

export interface GuestAddresses {
  /** Where the host has said that guests come in. */
  publicUrl?: string;
  /** Best first. */
  onNetwork: string[];
}
