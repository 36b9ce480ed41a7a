/* player.css and player.js, which the build turns into arrays. Each ends with a NUL. */
#ifndef OUTPUT_PAGE_ASSETS_H
#define OUTPUT_PAGE_ASSETS_H

extern const unsigned char PLAYER_CSS[], PLAYER_JS[];

#endif
