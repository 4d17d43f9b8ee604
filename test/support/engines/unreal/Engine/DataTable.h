#pragma once
#include "CoreMinimal.h"

struct FTableRowBase {};

class UDataTable : public UObject {
public:
  std::vector<FTableRowBase*> Rows;

  template <class T> T* FindRow(FName RowName, const TCHAR*, bool = true) const {
    for (FTableRowBase* Row : Rows) {
      if (static_cast<T*>(Row)->Id.Equals(RowName.Text)) return static_cast<T*>(Row);
    }
    return nullptr;
  }

  template <class T> void GetAllRows(const TCHAR*, TArray<T*>& Found) const {
    for (FTableRowBase* Row : Rows) Found.Add(static_cast<T*>(Row));
  }
};
