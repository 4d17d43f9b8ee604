// Prints values as JSON. The test adds a Print for each struct, from its UPROPERTY lines.
#pragma once
#include <cstdio>
#include "CoreMinimal.h"

inline void Print(bool Value) { std::printf(Value ? "true" : "false"); }
inline void Print(int32 Value) { std::printf("%d", Value); }
inline void Print(int64 Value) { std::printf("%lld", static_cast<long long>(Value)); }
inline void Print(double Value) { std::printf("%.17g", Value); }

inline void Print(const FString& Text) {
  std::printf("\"");
  for (TCHAR Unit : Text.Units) std::printf("\\u%04x", static_cast<unsigned>(Unit));
  std::printf("\"");
}

inline void Print(const FText& Text) { Print(Text.Source); }

template <class T> void Print(const TArray<T>& List) {
  std::printf("[");
  for (const T& Entry : List) {
    if (&Entry != List.data()) std::printf(",");
    Print(Entry);
  }
  std::printf("]");
}

template <class T> void PrintNumbers(const T& Values) {
  std::printf(",\"$numberByKey\":{");
  for (const FString& Key : Values.Keys) {
    if (&Key != Values.Keys.data()) std::printf(",");
    Print(Key);
    std::printf(":");
    Print(Values.GetNumber(Key));
  }
  std::printf("}");
}
