#pragma once
#include "CoreMinimal.h"

struct FTableRowBase {};

class UDataTable : public UObject {
public:
  template <class T> T* FindRow(FName RowName, const TCHAR* Context) const;
};
