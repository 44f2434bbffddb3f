#include <stdio.h>

int main(void) {
	puts("Matinee " MATINEE_VERSION);
	return 0;
}
