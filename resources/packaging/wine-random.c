// Rust's standard library takes random bytes from bcryptprimitives.dll, which Windows 10 has and Wine 8 lacks.
// scripts/test-cross builds this in its place. No package holds it.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
