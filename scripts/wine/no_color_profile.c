/* Stands in for mscms.dll. Wine's own aborts when Qt asks for a screen's color profile,
   and Qt is then left with no screen. Each of these answers that there is none. */

#define ANSWERS_NOTHING(name) __declspec(dllexport) void *name(void) { return 0; }

ANSWERS_NOTHING(OpenColorProfileW)
ANSWERS_NOTHING(WcsCreateIccProfile)
ANSWERS_NOTHING(GetColorProfileFromHandle)
ANSWERS_NOTHING(CloseColorProfile)
