#pragma once
#include "CoreMinimal.h"

class UPrimaryDataAsset : public UObject {};
