// Image addresses that are each made when first asked for. An empty one, from a lost context, is made again next time.
export class PictureCache {
  private readonly pictures = new Map<string, string>();

  of(key: string, make: () => string): string {
    if (!this.pictures.get(key)) this.pictures.set(key, make());
    return this.pictures.get(key)!;
  }
}
