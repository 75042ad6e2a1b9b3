// The user's own picture or pet file, as it is stored.

export const OWN_PET = 'own-pet';

export interface OwnPet {
  /** Of the file that the user chose. */
  name: string;
  /** One of these two is a `data:` URL, as the attribute of that name would have it, and the other is empty. */
  graph: string;
  skin: string;
  /** The pictures that a pet file names and does not hold, as `data:` URLs by their file names. */
  pictures: Record<string, string>;
}
