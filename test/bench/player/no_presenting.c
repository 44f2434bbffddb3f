/* Preloaded, these take the place of the SDL calls that put a picture on the screen. Without a
 * screen they would only be copying in software, which says nothing about a player. */

int SDL_UpdateTexture(void);
int SDL_RenderClear(void);
int SDL_RenderCopy(void);
void SDL_RenderPresent(void);

int SDL_UpdateTexture(void) {
	return 0;
}

int SDL_RenderClear(void) {
	return 0;
}

int SDL_RenderCopy(void) {
	return 0;
}

void SDL_RenderPresent(void) {}
