#include<stdio.h>
int main()
{
    int i,j,k,n,num,coef;
    char ch;
    n=5;

    //diamond
    for(i=1;i<=n;i++)
    {
        for(j=1;j<=n-i;j++)
        printf(" ");
        for(k=1;k<=2*i-1;k++)
        printf("*");
    printf("\n");
    }
    for(i=n-1;i>=1;i--){
      for(j=1;j<=n-i;j++)
          printf(" ");
      for(k=1;k<=2*i-1;k++)
          printf("*");
          printf("\n");
    }

  //floyds triangle
  num=1;
  for(i=1;i<=n;i++)
  {
  for(j=1;j<=i;j++)
  {
  printf("%3d",num);
  num++;
  }
  printf("\n");
  }
  printf("last number was %d\n",num-1);

    //pascal
	for(i=0;i<=n;i++)
	{
	    coef=1;
		for(j=0;j<n-i;j++) printf("  ");
	    for(j=0;j<=i;j++){
			printf("%4d",coef);
		coef=coef*(i-j)/(j+1);
	    }
	  printf("\n");
	}

    //box with a cross in it
    n=n+2;
    for(i=0;i<n;i++){
        for(j=0;j<n;j++){
         if(i==0||i==n-1||j==0||j==n-1)
            printf("# ");
           else if(i==j || i+j==n-1)
            printf("x ");
         else
              printf(". ");
         }
       printf("\n");
   }

//letters
i=1;
while(i<=4)
{
     ch='A';
     for(j=1;j<i;j++)
     {
        printf("%c",ch);
         ch++;
     }
    while(ch>='A'){
    printf("%c",ch);
    ch--;
    }
     printf("\n");
  i++;
}

    //tables
    i=6;
    do
    {
      for(j=1;j<=10;j++)
         printf("%d\t",i*j);
       printf("\n");
       i=i+1;
    }
    while(i<10);
return 0;
}
