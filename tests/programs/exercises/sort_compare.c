#include <stdio.h>
#define SIZE 10
int comps,moves;

void show(int a[],int n){
int i;
  for(i=0;i<n;i++)
  printf("%d ",a[i]);
    printf("\n");
}

void swap(int *x, int *y)
{
    int temp=*x;
  *x=*y;
    *y = temp;
      moves++;
}

void bubble(int a[],int n){
    int i,j,swapped;
    for(i=0;i<n-1;i++){
    swapped=0;
        for(j=0;j<n-i-1;j++)
        {
          comps++;
        if(a[j]>a[j+1]){
                swap(&a[j],&a[j+1]);
            swapped=1;
            }
        }
      if(!swapped) break;
}
}

void selection(int a[], int n)
{
	int i,j,min;
    for (i = 0; i<n-1; i++) {
	min=i;
	  for(j=i+1;j<n;j++){
	  comps++;
	     if(a[j]<a[min])
	     min=j;
	  }
        if(min!=i)
          swap(&a[i],&a[min]);
    }
}

void insertion(int a[],int n){
  int i,j,key;
  for(i=1;i<n;i++)
    {
   key=a[i];
   j=i-1;
      while(j>=0){
        comps++;
        if(a[j]<=key)
            break;
       a[j+1]=a[j];
       moves++;
        j--;
      }
   a[j+1]=key;
   }
}

int main(){
int data[SIZE]={42,7,19,88,3,56,23,71,64,95};
int b[SIZE];
int i,k;
    printf("before: ");
    show(data,SIZE);
  for(k=1;k<=3;k++){
      for(i=0;i<SIZE;i++) b[i]=data[i];
      comps=0; moves=0;
    if(k==1){
        printf("bubble: ");
        bubble(b,SIZE);
    }
    else if(k==2)
    {
    printf("selection: ");
    selection(b,SIZE);
    }else{
          printf("insertion: ");
        insertion(b,SIZE);
      }
   show(b,SIZE);
      printf("  %d comparisons, %d moves\n",comps,moves);
  }
 printf("median = %.1f\n",(b[SIZE/2-1]+b[SIZE/2])/2.0);
    printf("range = %d\n", b[SIZE-1]-b[0]);
return 0;
}
