// The little of Unreal that the exports use, written from its documentation.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

using TCHAR = char16_t;
using int32 = std::int32_t;
using int64 = std::int64_t;
#define TEXT(text) u##text
#define USTRUCT(...)
#define UCLASS(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY() static class UScriptStruct* StaticStruct();

struct FString {
  std::u16string Units;
  FString(const TCHAR* Text = u"") : Units(Text) {}
  bool IsEmpty() const { return Units.empty(); }
  const TCHAR* operator*() const { return Units.c_str(); }
  bool Equals(const FString& Other) const { return Units == Other.Units; }
};

struct FName {
  FString Text;
  FName(const TCHAR* Name) : Text(Name) {}
};

struct FText {
  FString Source;
  static FText FromString(const FString& Text) { return {Text}; }
};

template <class T> struct TArray : std::vector<T> {
  void Add(const T& Entry) { this->push_back(Entry); }
  T& AddDefaulted_GetRef() { return this->emplace_back(); }
};

template <class T> struct TSoftObjectPtr {};
template <class T> struct TSoftClassPtr {};

class UObject {
public:
  bool Modify() { return true; }
};

class UScriptStruct : public UObject {
public:
  bool CompareScriptStruct(const void* A, const void* B, std::uint32_t PortFlags) const;
};

template <class T> const T* GetDefault();
template <class T> T* LoadObject(UObject* Outer, const TCHAR* Name);
