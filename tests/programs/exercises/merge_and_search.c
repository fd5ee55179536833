#include <stdio.h>
#include <stdlib.h>

void merge(int arr[], int low, int mid, int high);
void mergeSort(int arr[], int low, int high);
int removeDuplicates(int arr[], int n);
int binarySearch(int arr[], int n, int key, int *tries);
void printArray(const char *title, int arr[], int n);

int inversions = 0;

int main()
{
	int n = 16, seed = 11;
	int keys[4] = { 4, 22, 37, 50 };
	int *numbers = malloc(n * sizeof(int));

	for (int i = 0; i < n; i++)
	{
		seed = (seed * 37 + 19) % 101;
		numbers[i] = seed % 40;
	}
	printArray("Original", numbers, n);
	mergeSort(numbers, 0, n - 1);
	printArray("Sorted", numbers, n);
	printf("Inversions: %d\n", inversions);
	n = removeDuplicates(numbers, n);
	printArray("Unique", numbers, n);

	for (int i = 0; i < 4; i++)
	{
		int tries = 0;
		int where = binarySearch(numbers, n, keys[i], &tries);
		if (where == -1)
			printf("%d is missing (%d tries)\n", keys[i], tries);
		else
			printf("%d is at index %d (%d tries)\n", keys[i], where, tries);
	}
	free(numbers);
	return 0;
}

void merge(int arr[], int low, int mid, int high)
{
	int temp[high - low + 1];
	int i = low, j = mid + 1, k = 0;

	while (i <= mid && j <= high)
	{
		if (arr[i] <= arr[j])
		{
			temp[k++] = arr[i++];
		}
		else
		{
			temp[k++] = arr[j++];
			inversions += mid - i + 1;
		}
	}
	while (i <= mid) temp[k++] = arr[i++];
	while (j <= high) temp[k++] = arr[j++];
	for (i = 0; i < k; i++) arr[low + i] = temp[i];
}

void mergeSort(int arr[], int low, int high)
{
	if (low < high)
	{
		int mid = (low + high) / 2;
		mergeSort(arr, low, mid);
		mergeSort(arr, mid + 1, high);
		merge(arr, low, mid, high);
	}
}

int removeDuplicates(int arr[], int n)
{
	int kept = 1;
	for (int i = 1; i < n; i++)
		if (arr[i] != arr[kept - 1])
			arr[kept++] = arr[i];
	return kept;
}

int binarySearch(int arr[], int n, int key, int *tries)
{
	int first = 0, last = n - 1;
	while (first <= last)
	{
		int middle = first + (last - first) / 2;
		(*tries)++;
		if (arr[middle] == key)
			return middle;
		else if (arr[middle] < key)
			first = middle + 1;
		else
			last = middle - 1;
	}
	return -1;
}

void printArray(const char *title, int arr[], int n)
{
	printf("%s [%d]:", title, n);
	for (int i = 0; i < n; i++)
		printf(" %d", arr[i]);
	printf("\n");
}
