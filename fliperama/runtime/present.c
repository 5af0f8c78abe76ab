/* SDL's own version copies the whole frame, then sets each alpha byte in JavaScript. This one
   converts in WebAssembly, only the changed rectangles, from the XRGB format that desktops use:
   the SIMD blitters need the screen's channel order to match that of font.render and SRCALPHA. */
int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window *window, const SDL_Rect *rects, int count)
{
    SDL_Surface *frame = ((SDL_WindowData *)window->driverdata)->surface;
    if (!frame) return SDL_SetError("The window has no framebuffer");
    static Uint32 rgba[1 << 18]; /* a large rectangle goes in bands, so that memory holds no second frame */
    for (int i = 0; i < count; i++) {
        SDL_Rect r, all = { 0, 0, frame->w, frame->h };
        if (!SDL_IntersectRect(&rects[i], &all, &r)) continue;
        for (int band = SDL_arraysize(rgba) / r.w, w = r.w; r.h > 0; r.y += band, r.h -= band) {
            int rows = SDL_min(band, r.h);
            for (int y = 0; y < rows; y++) {
                const Uint32 *from = (Uint32 *)frame->pixels + (r.y + y) * all.w + r.x;
                Uint32 *to = rgba + y * w;
                for (int x = 0; x < w; x++) to[x] = __builtin_bswap32(from[x]) >> 8 | 0xff000000u;
            }
            EM_ASM({
                var pixels = new Uint8ClampedArray(HEAPU8.buffer, $0 >>> 0, $1 * $2 * 4);
                Module['canvas'].getContext('2d', { alpha: false })
                    .putImageData(new ImageData(pixels, $1, $2), $3, $4);
            }, rgba, w, rows, r.x, r.y);
        }
    }
    return 0;
}
